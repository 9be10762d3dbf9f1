#include "pages/values/KeyRow.h"

#include <QAction>

namespace pw {

KeyRow::KeyRow(Document &document, const KeyInfo &key)
    : m_document(document), m_key(key), m_field(fieldFor(key)), m_name(parts::label()),
      m_shadow(new Banner("shadowNote"))
{
    constexpr int nameColumns = 24;
    setObjectName(key.path.text());
    m_name->setWordWrap(true);
    m_name->setFixedWidth(nameColumns * fontMetrics().horizontalAdvance(u'x'));
    m_name->setContentsMargins(0, theme::tight, 0, 0);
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
    details->setSpacing(2);
    details->addWidget(control);
    details->addWidget(parts::paragraph((key.help + u' ' + defaultText()).trimmed(), true));
    QLabel *path = parts::paragraph(key.path.text(), true);
    QFont small = theme::fixedFont();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    path->setFont(small);
    details->addWidget(path);
    details->addWidget(m_shadow);
    details->addWidget(notes);
    notes->setPath(m_field != nullptr ? key.path : Path());

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(theme::tight, theme::tight, 0, theme::gap);
    layout->addWidget(m_name, 0, Qt::AlignTop);
    layout->addLayout(details, 1);
    layout->addWidget(m_reset, 0, Qt::AlignTop);
}

QString KeyRow::defaultText() const
{
    const Value &value = m_key.defaultValue;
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
    QFont face = font();
    face.setBold(changed);
    m_name->setFont(face);
    m_name->setText(changed ? "● " + m_key.label : m_key.label);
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
