#pragma once

#include "base/Json.h"
#include "base/Tree.h"
#include "support/StandInPrograms.h"

namespace pw::test {

/// A folder to work in, with real cloud programs in PATH. Each is aimed at loopback, and has settings of its own.
struct CloudDesk {
    /// Puts the program into PATH, to run with these NAME=VALUE variables.
    void use(const QString &program, const QStringList &variables = {}) const;
    /// Words that have a space in them go into `more`.
    Outcome run(const QString &line, const QStringList &more = {}) const;
    Outcome podwright(const QString &line, const QStringList &more = {}) const;
    /// Makes the folder a Terraform module of this text. Gives what tofu objects to in its form or its content.
    [[nodiscard]] QString takeTerraform(const QByteArray &text) const;

    StandInPrograms programs;
    Folder folder;
};

} // namespace pw::test

/// Fails with all that the program has said.
#define PW_VERIFY_RUNS(outcome)                                                                                        \
    do {                                                                                                               \
        const pw::test::Outcome &ran = (outcome);                                                                      \
        QVERIFY2(ran.status == 0, ran.err.right(600) + ran.out.right(400));                                            \
    } while (false)
