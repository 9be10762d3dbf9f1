#include "remote/Interrupts.h"

#include <QtGlobal>

#include <atomic>
#include <csignal>

namespace pw {
namespace {

std::atomic_int &caughtSignal()
{
    static constinit std::atomic_int number = 0;
    return number;
}

void noteSignal(int number)
{
    caughtSignal() = number;
}

} // namespace

void catchInterrupts()
{
#ifdef Q_OS_UNIX
    // std::signal() would restart the read.
    struct sigaction action = {};
    action.sa_handler = noteSignal;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    struct sigaction hangUp = {};
    sigaction(SIGHUP, nullptr, &hangUp);
    if (hangUp.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, nullptr);
#else
    for (const int number : {SIGINT, SIGTERM})
        static_cast<void>(std::signal(number, noteSignal));
#endif
}

int interruptingSignal()
{
    return caughtSignal();
}

} // namespace pw
