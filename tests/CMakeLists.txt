find_package(Qt6 REQUIRED COMPONENTS Test Network)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(pw_test_support STATIC ${support_sources})
target_include_directories(pw_test_support PUBLIC .)
target_compile_definitions(pw_test_support PUBLIC PODWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
target_link_libraries(pw_test_support PUBLIC pw_operations Qt6::Test Qt6::Network PRIVATE PkgConfig::httplib)
target_precompile_headers(pw_test_support PRIVATE <QTest> <QTemporaryDir> <tl/expected.hpp>)
add_dependencies(pw_test_support podwright-cli)

# One program from the given folders, and one CTest test for each of its *Test.cpp files.
function(podwright_tests program)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    add_executable(${program} ${sources})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE pw_test_support)
    target_precompile_headers(${program} PRIVATE <QTest> <QTemporaryDir> <tl/expected.hpp>)
    # Test code gains nothing from the optimiser but a slower build.
    target_compile_options(${program} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    # In a batch, GCC takes each file for a header, and objects to lambdas that capture a file's own types.
    target_compile_options(${program} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    foreach(source IN LISTS sources)
        if(source MATCHES "^([a-z]+)/.*Test\\.cpp$")
            cmake_path(GET source STEM name)
            add_test(NAME ${name} COMMAND ${program} ${name})
            set_tests_properties(${name} PROPERTIES LABELS ${CMAKE_MATCH_1} TIMEOUT 1200)
        endif()
    endforeach()
endfunction()

podwright_tests(model-tests models cli)

podwright_tests(ui-tests ui wizard)
target_link_libraries(ui-tests PRIVATE pw_shell)

podwright_tests(cloud-tests clouds)
target_sources(cloud-tests PRIVATE models/main.cpp)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(podwright-bench ${bench_sources})
target_link_libraries(podwright-bench PRIVATE pw_test_support)

add_subdirectory(fuzz)
