add_executable(podwright-cli)
podwright_sources(podwright-cli cli)
target_include_directories(podwright-cli PRIVATE .)
target_link_libraries(podwright-cli PRIVATE pw_workflows)

add_executable(podwright WIN32 MACOSX_BUNDLE)
podwright_sources(podwright gui WIDGETS)
target_link_libraries(podwright PRIVATE pw_shell)
