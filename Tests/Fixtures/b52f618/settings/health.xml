<?xml version="1.0" encoding="UTF-8"?>
<HealthData locale="en_GB">
 <!-- 06:00 on 2 December in Tokyo, and 03:00 on the 4th, which still counts for the 3rd. -->
 <Record type="HKQuantityTypeIdentifierStepCount" sourceName="Phone" startDate="2026-12-01 21:00:00 +0000" value="4000"/>
 <Record type="HKQuantityTypeIdentifierStepCount" sourceName="Phone" startDate="2026-12-03 18:00:00 +0000" value="500"/>
</HealthData>
