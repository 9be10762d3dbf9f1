add_executable(bare-window BareWindow.cpp)
target_link_libraries(bare-window PRIVATE Qt6::Widgets)

add_library(first-paint MODULE FirstPaintProbe.cpp)
set_target_properties(first-paint PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/probes/generic)
target_link_libraries(first-paint PRIVATE Qt6::Gui)

# Measurements inside the real window.
add_executable(window-bench WindowBench.cpp LiveLoad.cpp Typing.cpp ../Bench.cpp)
target_link_libraries(window-bench PRIVATE pw_shell pw_test_support)

add_dependencies(podwright-bench bare-window first-paint podwright window-bench)
