#pragma once

#include <QCoreApplication>

namespace pw {

/// The translation context of code that is not a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(pw::Tr)
};

/// Makes "%n item(s)" read "1 item" or "2 items" where no translation is loaded.
void installEnglishPlurals();

} // namespace pw
