cmake_minimum_required(VERSION 3.25)
project(Podwright VERSION 0.1.0 LANGUAGES CXX)

option(PODWRIGHT_TESTS "Build the tests and benchmarks" ON)
option(PODWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
set(PODWRIGHT_SANITIZE "" CACHE STRING "Value of -fsanitize, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets Charts Svg)
find_package(yaml-cpp REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libyaml REQUIRED IMPORTED_TARGET yaml-0.1)

include(packaging/cmake/Targets.cmake)

add_subdirectory(resources)
add_subdirectory(models)
add_subdirectory(app)
if(PODWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
