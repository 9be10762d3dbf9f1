#pragma once

#include "chart/patches/Recipe.h"
#include "document/Document.h"
#include "widgets/FormDialog.h"

namespace pw {

class CodeView;
class SelectorField;

/// Asks a recipe's questions, shows the patch that results, and adds it to the document.
class RecipeDialog : public FormDialog {
    Q_OBJECT

public:
    RecipeDialog(QWidget *parent, Document &document, const Recipe &recipe);

private:
    QWidget *controlFor(const Recipe::Question &question);
    void answer(const QString &name, const Value &value);
    void refresh();

    const Recipe &m_recipe;
    Map m_answers;
    SelectorField *m_selector;
    QLabel *m_effects;
    CodeView *m_result;
};

} // namespace pw
