#include "base/Tr.h"

#include <QRegularExpression>
#include <QTranslator>

namespace pw {
namespace {

class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char * /*context*/, const char *source, const char * /*comment*/, int count) const override
    {
        static const QRegularExpression ending(R"((?<=\w)\((e?s)\))");
        return count < 0 ? QString() : QString::fromUtf8(source).replace(ending, count == 1 ? "" : "\\1");
    }
};

} // namespace

void installEnglishPlurals()
{
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
}

} // namespace pw
