; Cardnight-Setup.exe. The build defines VERSION, and WORK, the folder that holds what goes in.
;
; It installs for one Windows account, so that it needs no administrator. It never touches the
; club's folder, and deletes only what it has put there itself.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define PYTHON "$INSTDIR\cardnight-python"
!define OPEN "-m cardnight.windowless"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Cardnight"

Name "Cardnight"
OutFile "${WORK}/Cardnight-Setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Cardnight"
InstallDirRegKey HKCU "${LISTING}" "InstallLocation"
BrandingText "Cardnight ${VERSION}"
SetFont "Segoe UI" 12
ShowInstDetails nevershow
ShowUninstDetails nevershow

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Cardnight"
VIAddVersionKey "FileDescription" "Cardnight Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "See Licenses.txt"

Var AboutTablets

!define MUI_ICON "${WORK}/cardnight.ico"
!define MUI_UNICON "${WORK}/cardnight.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}/panel.bmp"
!define MUI_UNWELCOMEFINISHPAGE_BITMAP "${WORK}/panel.bmp"

!define MUI_WELCOMEPAGE_TITLE "Install Cardnight"
!define MUI_WELCOMEPAGE_TEXT "This puts Cardnight on this laptop, with an icon on the desktop. \
    It needs no internet.$\n$\n\
    If you have a club here already, it is kept. If Cardnight is running, it will be \
    stopped, so don't do this during play.$\n$\n\
    Near the end, Windows may ask whether to allow changes. Answer Yes, so that tablets on the \
    same Wi-Fi can reach Cardnight."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Cardnight is installed"
!define MUI_FINISHPAGE_TEXT "To start it, double-click Cardnight on the desktop. It opens in your \
    web browser.$\n$\n$AboutTablets"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "Open Cardnight now"
!define MUI_FINISHPAGE_RUN_FUNCTION OpenCardnight
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_FINISH

!define MUI_WELCOMEPAGE_TITLE "Remove Cardnight"
!define MUI_WELCOMEPAGE_TEXT "This removes the program and its icons. If Cardnight is running, it \
    will be stopped.$\n$\n\
    Your club and its backups stay on this laptop. Install Cardnight again, and they are back."
!insertmacro MUI_UNPAGE_WELCOME
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English

!macro Say sentence
    SetDetailsPrint textonly
    DetailPrint "${sentence}"
    SetDetailsPrint none
!macroend

; One of cardnight/setup_steps.py. It leaves 0 in $0 if it worked, and 3 if it was refused.
!macro Step folder step
    nsExec::Exec '"${folder}\python.exe" -m cardnight.setup_steps ${step}'
    Pop $0
!macroend

; A silent run must ask nothing, so it changes the firewall only if it has the right already.
!macro FirewallStep step
    UserInfo::GetAccountType
    Pop $0
    ${If} $0 == "Admin"
    ${OrIfNot} ${Silent}
        !insertmacro Step "${PYTHON}" ${step}
    ${EndIf}
!macroend

!macro GiveUp sentence
    MessageBox MB_ICONSTOP "${sentence}" /SD IDOK
    SetErrorLevel 2
    Quit
!macroend

!macro StopCardnight folder
    !insertmacro Say "Stopping Cardnight, if it is running."
    !insertmacro Step "${folder}" stop
    ${If} $0 == 3
        RMDir /r "${PYTHON}.new"
        !insertmacro GiveUp "Cardnight is still running, so nothing was changed. \
            Restart the laptop, and try again."
    ${EndIf}
!macroend

; Windows won't rename a folder while a file in it is open, if only in a virus checker.
; It leaves the error flag set if that lasts.
!macro RenamePatiently from to
    ${For} $1 1 30
        ClearErrors
        Rename "${from}" "${to}"
        ${IfNot} ${FileExists} "${from}\*.*"
            ${Break}
        ${EndIf}
        Sleep 1000
    ${Next}
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        !insertmacro GiveUp "Cardnight needs Windows 10 or newer."
    ${EndIf}
    ; Two at once, from one click too many, would unpack over each other.
    System::Call 'kernel32::CreateMutex(p 0, i 0, t "Cardnight Setup") p .r0 ?e'
    Pop $0
    ${If} $0 = 183 ; ERROR_ALREADY_EXISTS
        Abort
    ${EndIf}
FunctionEnd

Function OpenCardnight
    Exec '"${PYTHON}\pythonw.exe" ${OPEN}'
FunctionEnd

; The new version is unpacked beside the old, which still works if that fails.
Section
    !insertmacro Say "Copying Cardnight. This may take a few minutes."
    RMDir /r "${PYTHON}.new"
    RMDir /r "${PYTHON}.old"
    SetOutPath "${PYTHON}.new"
    File /r "${WORK}/python/*"
    SetOutPath "$INSTDIR"

    !insertmacro StopCardnight "${PYTHON}.new"
    !insertmacro RenamePatiently "${PYTHON}" "${PYTHON}.old"
    !insertmacro RenamePatiently "${PYTHON}.new" "${PYTHON}"
    ${If} ${Errors}
        Rename "${PYTHON}.old" "${PYTHON}"
        RMDir /r "${PYTHON}.new"
        !insertmacro GiveUp "Cardnight's files are in use, so nothing was changed. \
            Restart the laptop, and try again."
    ${EndIf}
    RMDir /r "${PYTHON}.old"
    !insertmacro Step "${PYTHON}" find-club

    File "cardnight.cmd"
    File "${WORK}/cardnight.ico"
    File "${WORK}/Licenses.txt"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Cardnight.lnk" "${PYTHON}\pythonw.exe" "${OPEN}" "$INSTDIR\cardnight.ico"
    CreateShortcut "$DESKTOP\Cardnight.lnk" "${PYTHON}\pythonw.exe" "${OPEN}" "$INSTDIR\cardnight.ico"
    WriteRegStr HKCU "${LISTING}" "DisplayName" "Cardnight"
    WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${LISTING}" "DisplayIcon" "$INSTDIR\cardnight.ico"
    WriteRegStr HKCU "${LISTING}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
    WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1

    !insertmacro Say "Letting tablets through the firewall. If Windows asks, answer Yes."
    !insertmacro FirewallStep open-firewall
    ${If} $0 != 0
        StrCpy $AboutTablets "Tablets can't connect until an administrator lets them in. \
            See Settings in Cardnight."
    ${EndIf}
SectionEnd

Section Uninstall
    !insertmacro StopCardnight "${PYTHON}"
    !insertmacro Say "Removing Cardnight from the firewall. If Windows asks, answer Yes."
    !insertmacro FirewallStep close-firewall

    !insertmacro Say "Removing Cardnight."
    SetOutPath "$TEMP"
    RMDir /r "${PYTHON}"
    RMDir /r "${PYTHON}.new"
    RMDir /r "${PYTHON}.old"
    Delete "$SMPROGRAMS\Cardnight.lnk"
    Delete "$DESKTOP\Cardnight.lnk"
    Delete "$INSTDIR\cardnight.cmd"
    Delete "$INSTDIR\cardnight.ico"
    Delete "$INSTDIR\Licenses.txt"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${LISTING}"
    !insertmacro Say "Cardnight is removed. Your club is kept."
SectionEnd
