#pragma once

#include <QTest>

#include <map>

namespace stepboard::testing {

/// Runs one test class with Qt Test's command line, and returns the number of failures.
using TestMain = int (*)(int count, char** values);

/// Returns the test classes of this program, by class name in lower case.
inline std::map<QString, TestMain>& registeredTests() {
    static std::map<QString, TestMain> tests;
    return tests;
}

/// Adds a test class to its folder's test program. It takes the place of `QTEST_MAIN`, and the class must be
/// named after its file: `LostWorkTest` in `lost_work_test.cpp`.
template <typename Test>
struct RegisteredTest {
    RegisteredTest() { registeredTests()[QString(Test::staticMetaObject.className()).toLower()] = run; }

    static int run(int count, char** values) {
        if constexpr (requires { Test::initMain(); }) {
            Test::initMain();
        }
#ifdef QT_WIDGETS_LIB
        const QApplication application(count, values);
#elif defined(QT_GUI_LIB)
        const QGuiApplication application(count, values);
#else
        const QCoreApplication application(count, values);
#endif
        QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
        Test test;
        return QTest::qExec(&test, count, values);
    }
};

} // namespace stepboard::testing
