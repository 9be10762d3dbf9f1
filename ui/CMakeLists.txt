find_library(QSCINTILLA_LIBRARY NAMES qscintilla2_qt6 REQUIRED)

podwright_layer(theme WIDGETS)
target_link_libraries(pw_theme PUBLIC Qt6::Widgets pw_icons tl::expected PRIVATE Qt6::Svg)

podwright_layer(document WIDGETS)
target_link_libraries(pw_document PUBLIC pw_operations Qt6::Widgets)

podwright_layer(itemmodels WIDGETS)
target_link_libraries(pw_itemmodels PUBLIC pw_theme pw_operations)

podwright_layer(widgets WIDGETS)
target_link_libraries(pw_widgets PUBLIC pw_itemmodels pw_document ${QSCINTILLA_LIBRARY})

podwright_layer(editors WIDGETS)
target_link_libraries(pw_editors PUBLIC pw_widgets)

# Qt Charts is the one dependency that is GPL only, so it stays in one target.
podwright_layer(charts WIDGETS)
target_link_libraries(pw_charts PUBLIC pw_theme PRIVATE Qt6::Charts)

podwright_layer(operations WIDGETS NAME operation_views)
target_link_libraries(pw_operation_views PUBLIC pw_editors)

podwright_layer(pages WIDGETS)
target_link_libraries(pw_pages PUBLIC pw_operation_views pw_charts)

podwright_layer(wizard WIDGETS)
target_link_libraries(pw_wizard PUBLIC pw_pages)

podwright_layer(shell WIDGETS)
target_link_libraries(pw_shell PUBLIC pw_wizard pw_manual)
