add_executable(podwright-cli)
podwright_sources(podwright-cli cli)
target_include_directories(podwright-cli PRIVATE .)
target_link_libraries(podwright-cli PRIVATE pw_io)
