#pragma once

#include "chart/analysis/Analysis.h"
#include "checks/workloads/WorkloadDocument.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;
class QVBoxLayout;

namespace pw {

class ChoiceField;
class Document;
class EmptyState;
class Field;
class GroupRow;

/// Builds one of a workload's compute configs from an environment's instance types. It reads the file itself at each
/// change, so that it never lags behind what is typed into it.
class ComputeConfigForm : public QWidget {
    Q_OBJECT

public:
    explicit ComputeConfigForm(Document &document);
    /// `entry` is a place among the file's configs. The analysis may be null.
    void display(const QString &file, int entry, const AnalysisPtr &analysis);

signals:
    void entryAdded(int entry);

private:
    [[nodiscard]] QWidget *makeCluster();
    [[nodiscard]] QWidget *makeButtons();
    void refresh();
    void showGroups();
    void apply(const QString &label, const Edits &edits, const QString &mergeKey = {});
    void editAdvancedConfig(const Path &path);
    void addFallback();
    [[nodiscard]] const ComputeConfig &config() const
    {
        return m_workload.spec.configs.at(static_cast<size_t>(m_entry));
    }
    [[nodiscard]] QString unusedResource() const;

    Document &m_document;
    QString m_file;
    int m_entry = -1;
    AnalysisPtr m_analysis;
    WorkloadDocument m_workload;
    QStackedWidget *m_views;
    EmptyState *m_empty;
    ChoiceField *m_resource;
    Field *m_zones;
    Field *m_crossesZones;
    Field *m_wait;
    QWidget *m_waitColumn = nullptr;
    QVBoxLayout *m_groupList = nullptr;
    std::vector<GroupRow *> m_groups;
    QPushButton *m_addFallback = nullptr;
    QPushButton *m_removeEntry = nullptr;
};

} // namespace pw
