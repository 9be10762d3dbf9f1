#pragma once

#include "yaml/YamlFile.h"

#include <optional>

namespace pw {

/// Helm's parser is a port of an older libyaml. This finds what libyaml accepts today and Helm does not.
std::optional<Error> helmObjection(const YamlFile &file, const LineIndex &lines);

} // namespace pw
