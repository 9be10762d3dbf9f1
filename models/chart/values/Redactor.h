#pragma once

#include "chart/values/Values.h"

namespace pw {

/// The one place that knows what is secret. Anything shown or printed passes through it.
class Redactor {
public:
    static constexpr QStringView mask = u"********";
    /// Shorter secrets would match harmless text; they are still masked where their key is known.
    static constexpr int shortestSearched = 8;

    /// Learns the secrets in these values, so that it also finds them inside other text.
    explicit Redactor(const Values &values);
    /// Hides nothing.
    static Redactor revealing();
    /// Hides these too, such as a bearer token or a client secret.
    static Redactor of(const QStringList &secrets);
    /// Hides the secrets of values that come from elsewhere, such as a release.
    static Redactor of(const Value &values);
    /// Hides what either hides; nothing if this one is revealing.
    [[nodiscard]] Redactor with(const Redactor &other) const;

    /// A key is recognised even where it is misplaced or misspelt.
    static bool isSecretPath(const Path &path);
    /// Where secrets stand in YAML text, as byte ranges. Works on broken text too.
    static std::vector<std::pair<int, int>> secretRanges(const QByteArray &utf8);

    [[nodiscard]] bool hides() const { return m_hides; }
    /// `at` is where the value lies in the values, if it is a part of them.
    [[nodiscard]] Value masked(const Value &value, const Path &at = {}) const;
    [[nodiscard]] QString masked(QString text) const;
    /// Whether the flag sets a secret's key, or holds a known secret.
    [[nodiscard]] bool findsSecretIn(const SetFlag &flag) const;
    /// For the text of a values file.
    [[nodiscard]] QByteArray maskedYaml(const QByteArray &utf8) const;

private:
    Redactor() = default;
    void learn(const Value &values);
    void learn(const QStringList &secrets);

    bool m_hides = false;
    QStringList m_secrets;
};

} // namespace pw
