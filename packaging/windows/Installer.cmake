# NOT YET RUN: nobody has built Podwright on Windows. See README.md in this folder.
install(TARGETS podwright podwright-cli RUNTIME DESTINATION bin)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/README.md DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION .)

# MSYS2 keeps the libraries beside the compiler.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH library_folder)
install(CODE "
    set(bin \"\${CMAKE_INSTALL_PREFIX}/bin\")
    execute_process(COMMAND \"$<TARGET_FILE:Qt6::windeployqt>\" --translations de,ja \"\${bin}/podwright.exe\"
                    COMMAND_ERROR_IS_FATAL ANY)
    file(GLOB_RECURSE libraries \"\${bin}/*.dll\")
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES \"\${bin}/podwright.exe\" \"\${bin}/podwright-cli.exe\"
         LIBRARIES \${libraries} DIRECTORIES \"${library_folder}\" RESOLVED_DEPENDENCIES_VAR needed
         CONFLICTING_DEPENDENCIES_PREFIX copied PRE_EXCLUDE_REGEXES ^api-ms- ^ext-ms- POST_EXCLUDE_REGEXES [Ss]ystem32)
    file(COPY \${needed} DESTINATION \"\${bin}\")")

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Podwright)
set(CPACK_PACKAGE_EXECUTABLES podwright Podwright)
set(CPACK_NSIS_MODIFY_PATH ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
