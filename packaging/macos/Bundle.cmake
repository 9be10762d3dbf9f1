# NOT YET RUN: nobody has built Podwright on macOS. See README.md in this folder.
set_target_properties(podwright PROPERTIES
    OUTPUT_NAME Podwright
    MACOSX_BUNDLE_BUNDLE_NAME Podwright
    MACOSX_BUNDLE_GUI_IDENTIFIER org.podwright.Podwright
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
install(TARGETS podwright BUNDLE DESTINATION .)
install(TARGETS podwright-cli RUNTIME DESTINATION Podwright.app/Contents/MacOS)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION Podwright.app/Contents/Resources)

# Any change after macdeployqt would break its signature.
set(CPACK_STRIP_FILES OFF)
install(CODE "
    set(bundle \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/Podwright.app\")
    execute_process(COMMAND \"$<TARGET_FILE:Qt6::macdeployqt>\" \"\${bundle}\" -codesign=-
                            \"-executable=\${bundle}/Contents/MacOS/podwright-cli\" COMMAND_ERROR_IS_FATAL ANY)")
set(CPACK_GENERATOR DragNDrop)
