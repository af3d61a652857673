<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-stepboard-lesson">
    <comment>Stepboard lesson</comment>
    <comment xml:lang="ko">Stepboard 수업</comment>
    <sub-class-of type="application/json"/>
    <icon name="stepboard"/>
    <glob pattern="*.stepboard"/>
  </mime-type>
  <mime-type type="application/x-stepboard-marks">
    <comment>Stepboard marks</comment>
    <comment xml:lang="ko">Stepboard 채점 결과</comment>
    <sub-class-of type="application/json"/>
    <icon name="stepboard"/>
    <glob pattern="*.stepmarks"/>
  </mime-type>
</mime-info>
