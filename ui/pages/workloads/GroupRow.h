#pragma once

#include "chart/analysis/Analysis.h"
#include "scheduling/WorkloadSpec.h"
#include "yaml/YamlEdit.h"

#include <QWidget>

class QComboBox;

namespace pw {

class ChoiceField;
class Field;

/// The controls of the head, or of one worker group.
class GroupRow : public QWidget {
    Q_OBJECT

public:
    explicit GroupRow(bool isHead);
    /// The analysis gives the instance types to choose from, and may be null.
    void display(const NodeGroup &group, const AnalysisPtr &analysis);

signals:
    /// `mergeKey` is empty for a step that must stand alone.
    void edited(const QString &label, const pw::Edits &edits, const QString &mergeKey);
    void advancedConfigRequested(const pw::Path &path);

private:
    Field *addField(Field *field, const QString &key, const QString &title,
                    const std::function<Edits(const Value &)> &editsOf = {});
    Field *addAmount(const QString &key, const QString &title, const QString &example);
    void chooseType(int index);

    NodeGroup m_group;
    AnalysisPtr m_analysis;
    /// By their keys in the group, and in its required_resources.
    QMap<QString, Field *> m_fields;
    QMap<QString, Field *> m_amounts;
    QComboBox *m_type;
    ChoiceField *m_accelerator;
    QWidget *m_shape = nullptr;
};

} // namespace pw
