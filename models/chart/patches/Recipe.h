#pragma once

#include "chart/values/LayerEdit.h"

namespace pw {

/// A common patch that is written from a few answers. The recipes are in resources/recipes.
struct Recipe {
    struct Question {
        QString name;
        QString label;
        QString example;
        /// A boolean makes the question a check box.
        Value defaultAnswer;
        QStringList choices;
        QStringList choiceLabels;
        QString rule;
        bool isOptional = false;

        /// Why the answer will not do; empty if it will.
        [[nodiscard]] QString problemWith(const Value &answer) const;
    };

    QString id;
    QString title;
    QString help;
    /// Whether the user chooses which pods it applies to.
    bool targetsPods = false;
    std::vector<Question> questions;
    Value definition;

    static const std::vector<Recipe> &all();

    /// The entries for `patches`. A question that has no answer takes its default.
    [[nodiscard]] Result<List> patches(const Map &answers, const QString &selector = {}) const;
    /// Appends the entries and sets the other values that the recipe needs.
    [[nodiscard]] Result<void> apply(LayerEdit &edit, const Map &answers, const QString &selector = {}) const;
};

} // namespace pw
