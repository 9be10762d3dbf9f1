podwright_layer(base)
target_link_libraries(pw_base PUBLIC Qt6::Core tl::expected PRIVATE nlohmann_json::nlohmann_json)

podwright_layer(yaml)
target_link_libraries(pw_yaml PUBLIC pw_base PRIVATE PkgConfig::libyaml yaml-cpp)

podwright_layer(domain)
target_link_libraries(pw_domain PUBLIC pw_yaml pw_data)

podwright_layer(io)
target_link_libraries(pw_io PUBLIC pw_domain)

podwright_layer(remote)
# libcurl's headers only: remote/Curl.h says why it is not linked.
target_include_directories(pw_remote SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})
target_link_libraries(pw_remote PUBLIC pw_io PRIVATE ZLIB::ZLIB)

podwright_layer(workflows)
target_link_libraries(pw_workflows PUBLIC pw_remote)
