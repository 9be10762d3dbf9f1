#pragma once

#include <QWidget>

#include <functional>

namespace pw {

/// What a change in the cloud would do, to be agreed to.
struct Review {
    /// The title, and the button's text.
    QString verb;
    QString summary;
    /// A diff, or any text.
    QString details;
    /// If not empty, the button stays off until this is typed.
    QString nameToType;
};

/// Shows the dialog "reviewDialog". Enter does not agree.
void offerReview(QWidget *parent, const Review &review, const std::function<void()> &onAgreed);

} // namespace pw
