// The entry point of every test program: `ui_tests lost_work [QT_TEST_ARGUMENT...]`.
#include "tests/support/registry.h"

#include <iostream>

int main(int count, char** values) {
    const QString name = count > 1 ? values[1] : "";
    const auto& tests = stepboard::testing::registeredTests();
    const auto found = tests.find(QString(name).remove('_') + "test");
    if (found == tests.end()) {
        std::cerr << "Name a test file of this folder, as in `lost_work` for lost_work_test.cpp.\n";
        return 2;
    }
    // Tests that run side by side each get their own folder of drafts.
    QCoreApplication::setApplicationName(name + "_test");
    values[1] = values[0];
    return found->second(count - 1, values + 1);
}
