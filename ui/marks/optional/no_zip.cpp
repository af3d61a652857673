#include "ui/base/text.h"
#include "ui/marks/zip_reader.h"

namespace stepboard {

Outcome<std::vector<FileEntry>> listZipFile(const QString& /*path*/) {
    return Failure{Text::tr("this Stepboard was built without libzip. Unpack the zip, and open its folder")};
}

Outcome<std::vector<FileEntry>> listZipBytes(const QByteArray& /*bytes*/) {
    return listZipFile({});
}

} // namespace stepboard
