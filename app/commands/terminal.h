#pragma once

#include <QtGlobal>

namespace driftlab {

/// While one exists, standard output and error take UTF-8 with bare line feeds, and reach the terminal that
/// started the program. Only Windows has to be told.
class Utf8Terminal {
public:
    Utf8Terminal();
    Q_DISABLE_COPY_MOVE(Utf8Terminal)
    ~Utf8Terminal(); // NOLINT(performance-trivially-destructible): on Windows it has work to do.

private:
    [[maybe_unused]] unsigned codePageBefore_ = 0;
};

/// Whether standard error is known to lead nowhere, as after a double click on Windows.
bool areErrorsUnseen();

} // namespace driftlab
