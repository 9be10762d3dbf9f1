#pragma once

#include "support/Fixtures.h"

namespace pw::test {

/// A path in tests/cases.
QString casePath(const QString &name);
/// The records of a .json list or a .jsonl file.
List casesIn(const QString &path);

/// Gives a test the column "record", with a row "FILE/NAME" for each record of these files in tests/cases.
void addRowForEachCase(const QStringList &files);

/// The texts of a list.
QByteArrayList textsOf(const Value &list);
/// Each place where two trees differ, with both values; empty if they are equal. QCOMPARE would cut them short.
QString differenceOf(const Value &actual, const Value &expected, const Path &path = {});

} // namespace pw::test

/// Fails with the text unless it is empty.
#define PW_VERIFY_NO_FAULT(text)                                                                                       \
    do {                                                                                                               \
        const QString faultText = (text);                                                                              \
        QVERIFY2(faultText.isEmpty(), qPrintable(faultText));                                                          \
    } while (false)
