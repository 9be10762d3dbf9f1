#include "yaml/SetFlag.h"
#include "support/Fixtures.h"

namespace pw::test {
namespace {

Values valuesWithFlags(std::vector<SetFlag> flags, const QByteArray &file = {})
{
    ValuesInput input = inputOf({file}).values;
    input.flags = std::move(flags);
    return Values::read(input);
}

} // namespace

class SetFlagTest : public QObject {
    Q_OBJECT

private slots:
    void readsAsHelmDoes_data()
    {
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char *flag, const QByteArray &expected) { QTest::newRow(flag) << expected; };
        row("a=", "{a: ''}");
        row("a={}", "{a: ['']}");
        row("a={1,x,},b=2", "{a: [1, x, ''], b: 2}");
        row("a[1].b=1", "{a: [null, {b: 1}]}");
        row("a[0][1]=x", "{a: [[null, x]]}");
        row("a=-05,b=+3,c=NULL,d=1.5,e=00,f=yes,g=True",
            "{a: -5, b: 3, c: null, d: '1.5', e: '00', f: 'yes', g: true}");
        row(R"(a\.b/c=x\,y=z)", "{a.b/c: 'x,y=z'}");
        row("a[0]=1,a[0].b=2,", "{a: [{b: 2}]}");
    }

    void readsAsHelmDoes()
    {
        QFETCH(QByteArray, expected);
        QCOMPARE(valuesWithFlags({{SetFlag::Kind::Typed, QTest::currentDataTag()}}).user, yaml(expected));
    }

    void refusesWhatHelmRefuses()
    {
        for (const char *text :
             {"a", "a.=1", "a..b=1", "a={1", "a[x]=1", "a[-1]=1", "a[0]x=1", "a[99999]=1", "a=1,a.b=2", "a=1,b"})
            QVERIFY2(!valuesWithFlags({{SetFlag::Kind::Typed, text}}).errors.empty(), text);
    }

    void kindsApplyInHelmsOrder()
    {
        const Values values = valuesWithFlags({{SetFlag::Kind::String, "a=1"},
                                               {SetFlag::Kind::Typed, "a=2,b=2"},
                                               {SetFlag::Kind::Json, R"(b=3,c={"d":["x,y"]})"},
                                               {SetFlag::Kind::Literal, "e=a,b\\"}});
        QCOMPARE(values.user, yaml("{a: '1', b: 2, c: {d: ['x,y']}, e: 'a,b\\'}"));
        QCOMPARE(values.user["b"].origin().text(), "--set");
    }

    void indexChangesOneItemOfAFilesList()
    {
        QCOMPARE(valuesWithFlags({{SetFlag::Kind::Typed, "l[1].k=x"}}, "l: [1, {j: 2}]").user,
                 yaml("{l: [1, {j: 2, k: x}]}"));
    }

    void pathsReadBack()
    {
        const Path path{"a.b", 2, 0, "c=d,e[\\"};
        QCOMPARE(parsePath(path.text()).value(), path);
        QVERIFY(!parsePath("a=1"));
    }
};

PW_REGISTER_TEST(SetFlagTest)

} // namespace pw::test

#include "SetFlagTest.moc"
