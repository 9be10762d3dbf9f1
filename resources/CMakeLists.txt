# Object libraries, because a static library would drop resources that no code refers to.
function(podwright_resources name base)
    cmake_parse_arguments(PARSE_ARGV 2 arg "COMPRESSED" "" "")
    list(TRANSFORM arg_UNPARSED_ARGUMENTS PREPEND ${base}/)
    file(GLOB files CONFIGURE_DEPENDS ${arg_UNPARSED_ARGUMENTS})
    set(options --no-compress)
    if(arg_COMPRESSED)
        set(options --compress-algo zlib --compress 9)
    endif()
    add_library(pw_${name}_objects OBJECT)
    target_link_libraries(pw_${name}_objects PRIVATE Qt6::Core)
    qt_add_resources(pw_${name}_objects ${name} PREFIX / BASE ${base} FILES ${files} OPTIONS ${options})
    add_library(pw_${name} INTERFACE)
    target_link_libraries(pw_${name} INTERFACE $<TARGET_OBJECTS:pw_${name}_objects>)
    add_dependencies(pw_${name} pw_${name}_objects)
endfunction()

podwright_resources(data ${CMAKE_CURRENT_SOURCE_DIR} access/*.sh access/*.tf
                    charts/*.yaml catalogues/*.yaml catalogues/*.csv catalogues/*.txt recipes/*.yaml samples/*.yaml
                    samples/environments/*.yaml samples/environments/jobs/*.yaml)
podwright_resources(prices ${CMAKE_CURRENT_SOURCE_DIR} prices/*.csv COMPRESSED)
podwright_resources(icons ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)

# The window shows the manual offline.
podwright_resources(manual ${PROJECT_SOURCE_DIR} docs/*.md docs/images/*.png)
