#pragma once

#include <QCoreApplication>

namespace pw {

/// The translation context of code that is not a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(pw::Tr)
};

} // namespace pw
