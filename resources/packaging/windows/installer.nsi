; For one user, with no administrator. `build` defines VERSION, STAGE, REMOVALS and OUTPUT.
Target amd64-unicode
Name Stepboard
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Stepboard"
InstallDir "$LOCALAPPDATA\Programs\Stepboard"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON "../../icons/stepboard.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\stepboard.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean
LangString LESSON ${LANG_ENGLISH} "Stepboard lesson"
LangString LESSON ${LANG_KOREAN} "Stepboard 수업"
LangString MARKS ${LANG_ENGLISH} "Stepboard marks"
LangString MARKS ${LANG_KOREAN} "Stepboard 채점 결과"
LangString RUNNING ${LANG_ENGLISH} "Stepboard is still open. Close it, and then try again."
LangString RUNNING ${LANG_KOREAN} "Stepboard가 아직 실행 중입니다. 닫은 뒤 다시 시도하세요."

; A program that runs cannot be deleted, nor can its DLLs and fonts, and half a copy would be left. So it goes first.
!macro RemoveProgram
    ${Do}
        ClearErrors
        Delete "$INSTDIR\stepboard.exe"
        ${IfNot} ${Errors}
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY +2
            Quit
    ${Loop}
!macroend

!macro AddKind EXTENSION KIND TITLE
    WriteRegStr HKCU "Software\Classes\${EXTENSION}" "" "${KIND}"
    WriteRegStr HKCU "Software\Classes\${KIND}" "" "${TITLE}"
    WriteRegStr HKCU "Software\Classes\${KIND}\DefaultIcon" "" "$INSTDIR\stepboard.exe,0"
    WriteRegStr HKCU "Software\Classes\${KIND}\shell\open\command" "" '"$INSTDIR\stepboard.exe" "%1"'
!macroend

!macro RemoveKind EXTENSION KIND
    ReadRegStr $0 HKCU "Software\Classes\${EXTENSION}" ""
    StrCmp $0 "${KIND}" 0 +2
        DeleteRegKey HKCU "Software\Classes\${EXTENSION}"
    DeleteRegKey HKCU "Software\Classes\${KIND}"
!macroend

!macro AnnounceKinds
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Stepboard.lnk" "$INSTDIR\stepboard.exe"

    !insertmacro AddKind .stepboard Stepboard.Lesson "$(LESSON)"
    !insertmacro AddKind .stepmarks Stepboard.Marks "$(MARKS)"
    !insertmacro AnnounceKinds

    WriteRegStr HKCU "${ENTRY}" DisplayName Stepboard
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\stepboard.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Only the files that were installed go. Settings, drafts and whatever the user has put beside them stay.
Section Uninstall
    !insertmacro RemoveProgram
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Stepboard.lnk"

    !insertmacro RemoveKind .stepboard Stepboard.Lesson
    !insertmacro RemoveKind .stepmarks Stepboard.Marks
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro AnnounceKinds
SectionEnd
