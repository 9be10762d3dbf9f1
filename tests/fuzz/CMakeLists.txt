# Outside the fuzz preset this is only compiled, so that it keeps up with the code and is linted.
add_library(pw_fuzz_target OBJECT FuzzTarget.cpp)
target_link_libraries(pw_fuzz_target PUBLIC pw_project)

if(PODWRIGHT_SANITIZE MATCHES "fuzzer")
    add_executable(podwright-fuzz)
    target_link_libraries(podwright-fuzz PRIVATE pw_fuzz_target)
    target_link_options(podwright-fuzz PRIVATE -fsanitize=fuzzer)
endif()
