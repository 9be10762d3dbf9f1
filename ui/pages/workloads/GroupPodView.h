#pragma once

#include "document/LatestJob.h"
#include "pages/preview/ShownPreview.h"
#include "scheduling/WorkloadSpec.h"

#include <QWidget>

class QComboBox;

namespace pw {

class Banner;
class Document;
class ObjectDiffView;

/// The pod of one node group, with each line that the workload or a patch has written traced to its place.
class GroupPodView : public QWidget {
    Q_OBJECT

public:
    explicit GroupPodView(Document &document);
    /// Without a config, or without the analysis of an environment, there is no pod.
    void display(const std::optional<ComputeConfig> &config, const AnalysisPtr &analysis);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void present(const Result<Preview> &preview, const QStringList &assumptions, const Redactor &redactor);
    void trace(const Path &path, bool isAdded);

    Document &m_document;
    std::optional<ComputeConfig> m_config;
    AnalysisPtr m_analysis;
    ShownPreview m_shown;
    QComboBox *m_group;
    QComboBox *m_market;
    Banner *m_note;
    ObjectDiffView *m_diff;
    LatestJob m_previewing{this};
};

} // namespace pw
