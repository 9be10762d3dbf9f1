# Compiler settings that every target shares, and the helper that declares one layer.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness ccache gives up on precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE_PROGRAM})
endif()

# moc reads only sources, so it need not wait for the libraries that a target links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

add_compile_definitions(QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400 PODWRIGHT_VERSION="${PROJECT_VERSION}")
if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${PODWRIGHT_WERROR}>:/WX>)
else()
    # -fPIC for programs too: with -fPIE they could not share the libraries' precompiled header.
    add_compile_options(-fPIC -Wall -Wextra -Wpedantic -Wshadow=local -Wno-missing-field-initializers
                        $<$<BOOL:${PODWRIGHT_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 reports these in library code that it has inlined (GCC bugs 80635 and 105329).
    add_compile_options(-Wno-maybe-uninitialized -Wno-restrict)
elseif(NOT MSVC)
    add_compile_options(-Wno-unknown-warning-option)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Nothing replaces our functions at run time, and with -fPIC alone GCC would inline none of them.
    add_compile_options($<$<CONFIG:Release>:-fno-semantic-interposition>)
endif()

if(PODWRIGHT_SANITIZE)
    add_compile_options(-fsanitize=${PODWRIGHT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${PODWRIGHT_SANITIZE})
endif()

find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND LINUX)
    add_link_options(-fuse-ld=mold)
endif()

# One precompiled header for the targets without widgets and one for those with them.
function(podwright_precompiled_header name qt_module)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE Qt6::${qt_module} tl::expected)
    target_precompile_headers(${name} PRIVATE
        <QCoreApplication> <QFile> <QHash> <QRegularExpression> <QSet> <QStringList>
        <algorithm> <functional> <memory> <optional> <variant> <vector> <tl/expected.hpp> ${ARGN})
endfunction()
podwright_precompiled_header(pw_pch_core Core)
podwright_precompiled_header(pw_pch_widgets Widgets
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFormLayout> <QHeaderView> <QLabel>
    <QLineEdit> <QPainter> <QPushButton> <QTableView> <QToolButton> <QTreeView> <QTreeWidget>)

# Gives a target the sources of the current folder's `folder`, so that a new file needs no listing.
function(podwright_sources target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "WIDGETS" "" "")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    target_sources(${target} PRIVATE ${sources})
    if(arg_WIDGETS)
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
        target_precompile_headers(${target} REUSE_FROM pw_pch_widgets)
    else()
        target_precompile_headers(${target} REUSE_FROM pw_pch_core)
    endif()
endfunction()

# A layer is one folder and one static library, pw_FOLDER or pw_NAME. It can call only the layers that it links.
function(podwright_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME" "")
    if(NOT arg_NAME)
        set(arg_NAME ${folder})
    endif()
    add_library(pw_${arg_NAME} STATIC)
    podwright_sources(pw_${arg_NAME} ${folder} ${arg_UNPARSED_ARGUMENTS})
    target_include_directories(pw_${arg_NAME} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()
