#pragma once

namespace pw {

/// From now on SIGINT, SIGTERM and SIGHUP no longer end the program, but are noted. They break off a read from the
/// terminal. A hang-up stays ignored under nohup.
void catchInterrupts();
/// The signal that has come; 0 if none has.
int interruptingSignal();

} // namespace pw
