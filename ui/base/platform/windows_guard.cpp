#include "ui/base/platform/windows_guard.h"

#include "ui/base/platform/exit.h"

#include <QDir>

#include <aclapi.h>
#include <array>
#include <sddl.h>

namespace stepboard::platform {
namespace {

/// Memory that Windows has allocated for its caller.
using LocalMemory = std::unique_ptr<void, decltype(&LocalFree)>;

/// Returns the security descriptor that a text in SDDL describes, or null.
LocalMemory descriptorOf(const std::wstring& text) {
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    ConvertStringSecurityDescriptorToSecurityDescriptorW(text.c_str(), SDDL_REVISION_1, &descriptor, nullptr);
    return {descriptor, LocalFree};
}

bool setLowIntegrity(HANDLE token) {
    PSID low = nullptr;
    if (ConvertStringSidToSidW(L"S-1-16-4096", &low) == 0) {
        return false;
    }
    const LocalMemory owner(low, LocalFree);
    TOKEN_MANDATORY_LABEL label{{low, SE_GROUP_INTEGRITY}};
    return SetTokenInformation(token, TokenIntegrityLevel, &label, sizeof label + GetLengthSid(low)) != 0;
}

/// Gives the user access to what the process creates. An administrator's token gives that access only to the
/// administrators, to whom the restricted token no longer belongs.
bool grantOwnObjects(HANDLE token) {
    struct {
        TOKEN_USER user;
        std::array<std::byte, SECURITY_MAX_SID_SIZE> sid;
    } buffer{};
    DWORD size = 0;
    wchar_t* user = nullptr;
    if (GetTokenInformation(token, TokenUser, &buffer, sizeof buffer, &size) == 0 ||
        ConvertSidToStringSidW(buffer.user.User.Sid, &user) == 0) {
        return false;
    }
    const LocalMemory owner(user, LocalFree);
    const LocalMemory descriptor = descriptorOf(L"D:(A;;GA;;;SY)(A;;GA;;;" + std::wstring(user) + L')');
    TOKEN_DEFAULT_DACL access{};
    BOOL unused = FALSE;
    return descriptor &&
           GetSecurityDescriptorDacl(descriptor.get(), &unused, &access.DefaultDacl, &unused) != 0 &&
           SetTokenInformation(token, TokenDefaultDacl, &access, sizeof access) != 0;
}

} // namespace

Outcome<Handle> makeJob(int megabytes) {
    Handle job(CreateJobObjectW(nullptr, nullptr), CloseHandle);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              JOB_OBJECT_LIMIT_JOB_MEMORY | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
    // The job counts memory that is set aside and never touched, so it only backs up the watch on the peak.
    limits.JobMemoryLimit = static_cast<SIZE_T>(megabytes + 2048) << 20;
    limits.BasicLimitInformation.ActiveProcessLimit = maxProcesses;
    if (!job ||
        SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits) == 0) {
        return Failure{qt_error_string()};
    }
    JOBOBJECT_BASIC_UI_RESTRICTIONS desktop{JOB_OBJECT_UILIMIT_ALL};
    if (SetInformationJobObject(job.get(), JobObjectBasicUIRestrictions, &desktop, sizeof desktop) == 0) {
        return Failure{qt_error_string()};
    }
    return job;
}

Outcome<Handle> makeRestrictedToken() {
    HANDLE opened = nullptr;
    if (OpenProcessToken(GetCurrentProcess(),
                         TOKEN_DUPLICATE | TOKEN_QUERY | TOKEN_ASSIGN_PRIMARY | TOKEN_ADJUST_DEFAULT,
                         &opened) == 0) {
        return Failure{qt_error_string()};
    }
    const Handle own(opened, CloseHandle);
    HANDLE made = nullptr;
    if (CreateRestrictedToken(opened, DISABLE_MAX_PRIVILEGE | LUA_TOKEN, 0, nullptr, 0, nullptr, 0, nullptr,
                              &made) == 0) {
        return Failure{qt_error_string()};
    }
    Handle token(made, CloseHandle);
    if (!grantOwnObjects(made) || !setLowIntegrity(made)) {
        return Failure{qt_error_string()};
    }
    return token;
}

void allowLowIntegrityIn(const QString& folder) {
    const LocalMemory descriptor = descriptorOf(L"S:(ML;OICI;NW;;;LW)");
    PACL label = nullptr;
    BOOL unused = FALSE;
    if (descriptor && GetSecurityDescriptorSacl(descriptor.get(), &unused, &label, &unused) != 0) {
        SetNamedSecurityInfoW(QDir::toNativeSeparators(folder).toStdWString().data(), SE_FILE_OBJECT,
                              LABEL_SECURITY_INFORMATION, nullptr, nullptr, nullptr, label);
    }
}

} // namespace stepboard::platform
