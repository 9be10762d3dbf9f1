#pragma once

#include <QLocale>

namespace pw {

struct Language {
    /// ISO 639-1, as in the name of its .ts file.
    QString code;
    /// In the language itself, so that its speakers find it whatever is set.
    QString name;
};

/// English first.
const std::vector<Language> &languages();

/// The first of the locale's preferred languages that Podwright has; English if it has none of them.
QString preferredLanguage(const QLocale &locale = QLocale::system());

/// Call it before any text is read: catalogues keep their texts, so a change takes a new start.
/// English has a catalogue too, which makes "%n item(s)" read "1 item" or "2 items".
/// The translators go when `owner` does.
void installLanguage(const QString &code, QObject *owner);

} // namespace pw
