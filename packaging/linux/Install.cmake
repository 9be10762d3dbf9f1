set(here ${CMAKE_CURRENT_LIST_DIR})
set(made ${CMAKE_CURRENT_BINARY_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
set(docs ${share}/doc/podwright)

# The manual page and the completions come from the program's own table of commands, so it runs while installing.
function(podwright_install_output name destination)
    install(CODE "execute_process(COMMAND ${ARGN} OUTPUT_FILE \"${made}/${name}\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${made}/${name} DESTINATION ${destination})
endfunction()
set(cli "\"${CMAKE_COMMAND}\" -E env LC_ALL=C.UTF-8 LANGUAGE=en \"$<TARGET_FILE:podwright-cli>\"")

install(TARGETS podwright podwright-cli)
podwright_install_output(podwright-cli ${share}/bash-completion/completions "${cli} completion bash")
podwright_install_output(_podwright-cli ${share}/zsh/vendor-completions "${cli} completion zsh")
podwright_install_output(podwright-cli.fish ${share}/fish/vendor_completions.d "${cli} completion fish")
podwright_install_output(podwright-cli.1.gz ${CMAKE_INSTALL_MANDIR}/man1 "${cli} manual COMMAND gzip -9n")
podwright_install_output(podwright.1.gz ${CMAKE_INSTALL_MANDIR}/man1 "gzip -9nc \"${here}/podwright.1\"")

string(TIMESTAMP build_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${here}/changelog.in changelog @ONLY)
podwright_install_output(changelog.gz ${docs} "gzip -9nc \"${made}/changelog\"")
install(FILES ${here}/copyright ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${docs})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${docs})
install(FILES ${PROJECT_SOURCE_DIR}/resources/samples/aks.yaml ${PROJECT_SOURCE_DIR}/resources/samples/aks-pools.yaml
        DESTINATION ${docs}/examples)

install(FILES ${here}/podwright.desktop DESTINATION ${share}/applications)
install(FILES ${here}/org.podwright.Podwright.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/podwright.svg DESTINATION ${share}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins are loaded while the programs run, so dpkg-shlibdeps does not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Podwright is for admins who run the Anyscale operator (Ray on Kubernetes).
It edits the chart's values, instance types and patches, shows the pods and
ingresses that will result and whether they will schedule, and deploys them.

The package holds the desktop program and podwright-cli, which needs no
display.")
