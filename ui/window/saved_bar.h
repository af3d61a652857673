#pragma once

#include <QStringList>

class QWidget;

namespace stepboard {

/// Makes a bar that names the files that an export has written, and offers to open the first or its folder.
/// Any of its buttons deletes it.
QWidget* makeSavedBar(const QStringList& files);

} // namespace stepboard
