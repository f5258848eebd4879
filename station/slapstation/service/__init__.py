"""Tools for whoever builds the cabinet: doctor, calibrate, install and flash."""
