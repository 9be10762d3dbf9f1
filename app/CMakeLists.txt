add_executable(podwright-cli)
podwright_sources(podwright-cli cli)
target_include_directories(podwright-cli PRIVATE .)
target_link_libraries(podwright-cli PRIVATE pw_operations CLI11::CLI11)
# Linking mimalloc replaces malloc on Linux; docs/speed.md has the gain. A sanitizer brings its own allocator.
find_package(mimalloc QUIET)
if(mimalloc_FOUND AND LINUX AND NOT PODWRIGHT_SANITIZE)
    target_link_libraries(podwright-cli PRIVATE mimalloc)
endif()

add_executable(podwright WIN32 MACOSX_BUNDLE)
podwright_sources(podwright gui WIDGETS)
target_link_libraries(podwright PRIVATE pw_shell)
