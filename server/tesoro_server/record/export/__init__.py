"""The record as a workbook, a CSV file or JSON lines."""
