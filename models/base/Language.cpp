#include "base/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace pw {

const std::vector<Language> &languages()
{
    static const std::vector<Language> all{
        {"en", "English"}, {"de", "Deutsch (von einem Modell übersetzt)"}, {"ja", "日本語（モデルによる翻訳）"}};
    return all;
}

QString preferredLanguage(const QLocale &locale)
{
    for (const QString &tag : locale.uiLanguages()) {
        const auto found = std::ranges::find(languages(), tag.section(u'-', 0, 0), &Language::code);
        if (found != languages().end())
            return found->code;
    }
    return languages().front().code;
}

void installLanguage(const QString &code, QObject *owner)
{
    for (const QString &stem : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
                                QStringLiteral(":/translations/podwright_")}) {
        // Qt's own texts are an optional package; without it, its dialogs stay English.
        if (auto *translator = new QTranslator(owner); translator->load(stem + code))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace pw
