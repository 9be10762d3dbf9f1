#include "pages/values/KeyRow.h"

#include <QAction>
#include <QRegularExpression>

namespace pw {

KeyRow::KeyRow(Document &document, const KeyInfo &key)
    : m_document(document), m_key(key), m_field(fieldFor(key)), m_name(parts::label()),
      m_shadow(new Banner("shadowNote"))
{
    constexpr int nameColumns = 25;
    setObjectName(key.path.text());
    m_name->setObjectName("keyName");
    m_name->setWordWrap(true);
    // A path has no spaces, so it gets places to break at.
    static const QRegularExpression breaks(R"((?<=\.)|(?<=[a-z])(?=[A-Z]))");
    QLabel *path = parts::paragraph(key.path.text().replace(breaks, QStringLiteral(u"\u200b")), true);
    path->setTextInteractionFlags(Qt::NoTextInteraction);
    path->setFont(theme::font(theme::TextStyle::Small));
    auto *names = new QVBoxLayout;
    names->setContentsMargins(0, theme::tight, 0, 0);
    names->setSpacing(2);
    for (QLabel *label : {m_name, path}) {
        label->setFixedWidth(nameColumns * fontMetrics().horizontalAdvance(u'x'));
        names->addWidget(label);
    }
    names->addStretch(1);
    QWidget *control = m_field;
    if (m_field != nullptr) {
        m_field->focusProxy()->setAccessibleName(key.label);
        connect(m_field, &Field::edited, this, &KeyRow::assign);
    } else {
        m_link = parts::pushButton("openPage", {}, this, [this] { emit pageRequested(m_key.path); });
        control = new QWidget;
        control->setLayout(parts::row({m_link, nullptr}));
        control->setFocusProxy(m_link);
    }
    setFocusProxy(control);

    const auto reset = [this] {
        m_document.edit(tr("Reset %1").arg(m_key.label), [this](LayerEdit &edit) { edit.reset(m_key.path); });
    };
    m_reset = parts::button(parts::action("reset", tr("Reset: remove the key from this file"), "reset", this, reset),
                            Qt::ToolButtonIconOnly);
    QSizePolicy keepsRoom = m_reset->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_reset->setSizePolicy(keepsRoom);

    auto *notes = new FindingNotes(document);
    auto *details = new QVBoxLayout;
    details->setSpacing(theme::tight);
    details->addWidget(control);
    m_help = parts::paragraph(helpText(), true);
    m_help->setFont(theme::font(theme::TextStyle::Small));
    details->addWidget(m_help);
    details->addWidget(m_shadow);
    details->addWidget(notes);
    details->addStretch(1);
    notes->setPath(m_field != nullptr ? key.path : Path());

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, theme::gap + 2, 0, theme::gap + 2);
    layout->setSpacing(theme::gap);
    layout->addLayout(names);
    layout->addLayout(details, 1);
    layout->addWidget(m_reset, 0, Qt::AlignTop);
}

QString KeyRow::helpText() const
{
    return (m_key.help + u' ' + defaultText()).trimmed();
}

QString KeyRow::defaultText() const
{
    const Value &value = m_key.defaultIn(m_document.analysis()->values().defaults());
    if (value.isBool())
        return value.toBool() ? tr("Default: on.") : tr("Default: off.");
    if (value.isCollection() && value.isSet())
        return tr("The default has %n item(s).", nullptr, value.size());
    return value.isSet() ? tr("Default: %1").arg(value.display()) : QString();
}

void KeyRow::refresh(const Value &shown, bool canEdit)
{
    const Value &value = shown.at(m_key.path);
    const Value &defaults = m_document.analysis()->values().defaults();
    const bool changed = m_key.isChangedIn(shown, defaults);
    m_name->setFont(theme::font(changed ? theme::TextStyle::Strong : theme::TextStyle::Body));
    m_name->setText(changed ? "● " + m_key.label : m_key.label);
    m_help->setText(helpText());
    m_name->setForegroundRole(changed ? QPalette::Link : QPalette::WindowText);
    m_name->setToolTip(changed ? tr("Differs from the chart's default") : QString());
    if (m_field != nullptr) {
        const bool hasImplicitDefault = defaults.at(m_key.path).isAbsent() && !m_field->focusProxy()->hasFocus();
        m_field->setValue(value.isAbsent() && hasImplicitDefault ? m_key.defaultValue : value);
        m_field->setShowsSecrets(m_document.showsSecrets());
        m_field->setEnabled(canEdit);
    } else {
        m_link->setText(tr("Edit %n item(s)…", nullptr, value.size()));
    }
    const std::vector<ValuesSource> &layers = m_document.analysis()->values().layers;
    const auto active = static_cast<size_t>(m_document.activeLayer());
    m_reset->setVisible(canEdit && active < layers.size() && !layers[active].yaml->value.at(m_key.path).isAbsent());
    m_shadow->display(Severity::Info, m_document.shadowNote(m_key.path));
}

void KeyRow::assign(const Value &value)
{
    const auto change = [&](LayerEdit &edit) {
        // Emptying a field removes the key, unless something inherited would then show through.
        const bool isEmptied = value.isAbsent() || (value.isCollection() && !value.isSet());
        if (isEmptied
            && (!edit.inherited().at(m_key.path).isSet() || (value.isAbsent() && m_key.type != KeyInfo::Type::String)))
            edit.reset(m_key.path);
        else
            edit.assign(m_key.path, value.isAbsent() ? Value("") : value);
    };
    m_document.edit(tr("Set %1").arg(m_key.label), change, value.isCollection() ? QString() : m_key.path.text());
}

} // namespace pw
