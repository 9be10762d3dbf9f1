podwright_layer(base)
target_link_libraries(pw_base PUBLIC Qt6::Core tl::expected PRIVATE nlohmann_json::nlohmann_json)

podwright_layer(yaml)
target_link_libraries(pw_yaml PUBLIC pw_base PRIVATE PkgConfig::libyaml yaml-cpp)

podwright_layer(chart)
target_link_libraries(pw_chart PUBLIC pw_yaml pw_data)

podwright_layer(scheduling)
target_link_libraries(pw_scheduling PUBLIC pw_chart pw_prices)

podwright_layer(cloud)
target_link_libraries(pw_cloud PUBLIC pw_chart)

podwright_layer(checks)
target_link_libraries(pw_checks PUBLIC pw_scheduling pw_cloud)

podwright_layer(project)
target_link_libraries(pw_project PUBLIC pw_checks)

podwright_layer(remote)
target_link_libraries(pw_remote PUBLIC pw_project PRIVATE CURL::libcurl ZLIB::ZLIB)

podwright_layer(operations)
target_link_libraries(pw_operations PUBLIC pw_remote PRIVATE LibArchive::LibArchive)
