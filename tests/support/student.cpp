// Stands in for a student's program, so that running one can be tested with no compiler on any system.
#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QThread>

#include <iostream>

int main(int count, char** values) {
    const QCoreApplication application(count, values);
    const QString part = QCoreApplication::arguments().value(1);
    const QString argument = QCoreApplication::arguments().value(2);
    for (volatile bool loops = part == "loops"; loops;) {
    }
    if (part == "crashes") {
        volatile int* volatile nowhere = nullptr;
        *nowhere = 1;
    } else if (part == "repeats") {
        std::cout << std::cin.rdbuf() << (argument == "a \"b\" 뱀\\" ? "same" : "changed");
    } else if (part == "--version") {
        std::cout << "student 1.0";
    } else if (part == "lingers") {
        QFile file(argument);
        for (int beat = 0; beat < 3000 && file.open(QFile::Append); ++beat, QThread::msleep(20)) {
            file.write("x");
            file.close();
        }
    } else if (part == "leaves a child") {
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {"lingers", argument});
        while (QFileInfo(argument).size() == 0) {
            QThread::msleep(20);
        }
        std::_Exit(0);
    }
    return part == "fails" ? 3 : 0;
}
