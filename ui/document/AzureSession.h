#pragma once

#include <QObject>

namespace pw {

/// The Azure sign-in of one window.
class AzureSession : public QObject {
    Q_OBJECT

public:
    AzureSession();
};

} // namespace pw
