find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS podwright_*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent -nounfinished)
add_library(pw_translations OBJECT)
target_link_libraries(pw_translations PRIVATE Qt6::Core)
qt_add_resources(pw_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled}
                 OPTIONS --no-compress)
target_link_libraries(pw_project INTERFACE $<TARGET_OBJECTS:pw_translations>)
add_dependencies(pw_project pw_translations)

if(PODWRIGHT_TESTS)
    # Debian's Python has the YAML module; one that comes earlier on the path may not.
    find_program(PODWRIGHT_PYTHON python3 HINTS /usr/bin)
    add_test(NAME TranslationsComplete
             COMMAND ${PODWRIGHT_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/catalogues.py check --lupdate $<TARGET_FILE:Qt6::lupdate>)
    set_tests_properties(TranslationsComplete PROPERTIES LABELS translations)
endif()
