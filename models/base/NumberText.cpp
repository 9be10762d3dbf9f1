#include "base/NumberText.h"

#include <array>
#include <charconv>
#include <cmath>

namespace pw {
namespace {

QString shortestDigits(double number, double fixedFrom, double fixedBelow)
{
    const double size = std::abs(number);
    const bool fixed = size == 0 || (size >= fixedFrom && size < fixedBelow);
    std::array<char, 64> buffer{};
    const auto written = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number,
                                       fixed ? std::chars_format::fixed : std::chars_format::scientific);
    return QString::fromLatin1(buffer.data(), written.ptr - buffer.data());
}

} // namespace

QString goNumberText(double number)
{
    return shortestDigits(number, 1e-4, 1e6);
}

QString plainNumberText(double number)
{
    return shortestDigits(number, 1e-6, 1e21);
}

} // namespace pw
