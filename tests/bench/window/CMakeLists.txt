add_executable(bare-window BareWindow.cpp)
target_link_libraries(bare-window PRIVATE Qt6::Widgets)

add_library(first-paint MODULE FirstPaintProbe.cpp)
set_target_properties(first-paint PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/probes/generic)
target_link_libraries(first-paint PRIVATE Qt6::Gui)

add_dependencies(podwright-bench bare-window first-paint podwright)
