# What `cmake --install` puts beside the two programs, and CPack's settings for each system.
include(GNUInstallDirs)

set(PODWRIGHT_MAINTAINER "Podwright maintainers <maintainers@podwright.invalid>" CACHE STRING "Who answers for the packages")

set(CPACK_PACKAGE_NAME podwright)
set(CPACK_PACKAGE_VENDOR Podwright)
set(CPACK_PACKAGE_CONTACT ${PODWRIGHT_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor and checker for the Anyscale operator's Helm values")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/cpack)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

if(APPLE)
    include(macos/Bundle.cmake)
elseif(WIN32)
    include(windows/Installer.cmake)
else()
    include(linux/Install.cmake)
endif()
include(CPack)
