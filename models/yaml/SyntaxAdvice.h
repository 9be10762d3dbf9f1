#pragma once

#include "base/LineIndex.h"
#include "base/Result.h"

namespace pw {

/// libyaml's account of why it stopped.
struct SyntaxProblem {
    QString problem;
    QString context;
    int byte = 0;
    /// Where the construct that it was reading starts.
    int contextByte = 0;
    bool isEncoding = false;
};

/// Finds the likely cause, which is often above the place where the parser gave up, and a remedy.
Error explainSyntaxProblem(const SyntaxProblem &problem, const QByteArray &utf8, const LineIndex &lines,
                           const SourcePtr &source);

} // namespace pw
